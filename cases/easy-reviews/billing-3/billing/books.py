"""Invoices, credit notes and payments. Every movement of money goes through here."""

from collections.abc import Iterable
from datetime import date, timedelta

from billing.amounts import share
from billing.records import BillingError, CreditNote, Customer, Invoice, Line, Payment

TERMS = timedelta(days=14)


class Books:
    def __init__(self) -> None:
        self.invoices: dict[int, Invoice] = {}
        self.notes: list[CreditNote] = []
        self.payments: dict[str, Payment] = {}
        self.payouts: list[tuple[Customer, int, date]] = []

    def issue(self, customer: Customer, lines: Iterable[Line], today: date) -> Invoice:
        """Issue the next invoice, and settle as much of it as the customer's balance covers."""
        invoice = Invoice(len(self.invoices) + 1, customer, tuple(lines), today, today + TERMS)
        invoice.from_balance = min(customer.balance, invoice.total)
        customer.balance -= invoice.from_balance
        self.invoices[invoice.number] = invoice
        return invoice

    def pay(self, invoice: Invoice, amount: int, reference: str, today: date) -> Payment:
        """Record money from the bank, which may report a reference more than once.

        Whatever exceeds the amount due goes to the customer's balance.
        """
        if reference in self.payments:
            return self.payments[reference]
        if amount <= 0:
            raise BillingError("a payment must be positive")
        applied = min(amount, invoice.due)
        invoice.paid += applied
        invoice.customer.balance += amount - applied
        payment = Payment(reference, invoice.number, amount, today)
        self.payments[reference] = payment
        return payment

    def credit(self, invoice: Invoice, line: Line, amount: int, today: date) -> CreditNote | None:
        """Give back up to `amount` of a line, and its tax. A line never gives back more than it charged.

        The note lowers the amount due first, and the rest goes to the customer's balance.
        """
        if line not in invoice.lines:
            raise BillingError("the line is not on this invoice")
        before = invoice.credited[line]
        amount = min(amount, line.amount - before)
        if invoice.void or amount <= 0:
            return None
        tax = share(line.tax, before + amount, line.amount) - share(line.tax, before, line.amount)
        waived = min(amount + tax, invoice.due)
        invoice.credited[line] += amount
        invoice.waived += waived
        invoice.customer.balance += amount + tax - waived
        note = CreditNote(invoice.number, line.text, amount, tax, today)
        self.notes.append(note)
        return note

    def void(self, invoice: Invoice) -> None:
        """Withdraw an open invoice, leaving the customer as if it had never been issued."""
        if invoice.due <= 0:
            raise BillingError("only an open invoice can be voided")
        invoice.customer.balance += invoice.from_balance + invoice.paid
        invoice.void = True

    def pay_out(self, customer: Customer, today: date) -> int:
        """Send a customer their whole balance, and return the amount."""
        if self.owed(customer):
            raise BillingError("the customer has open invoices")
        amount, customer.balance = customer.balance, 0
        if amount:
            self.payouts.append((customer, amount, today))
        return amount

    def owed(self, customer: Customer) -> int:
        return sum(invoice.due for invoice in self.invoices.values() if invoice.customer is customer)

    def overdue(self, today: date) -> list[Invoice]:
        return [invoice for invoice in self.invoices.values() if invoice.due and invoice.pay_by < today]
