"""A contract for import-linter, whose own can only forbid packages that are named."""

import sys

from importlinter import Contract, ContractCheck, fields, output


class StandardLibraryOnly(Contract):
    """A package imports only itself and the standard library, even inside a function."""

    package = fields.StringField()

    def check(self, graph, verbose):
        own = {self.package, *graph.find_descendants(self.package)}
        strays = [
            f"{module} imports {imported}"
            for module in sorted(own)
            for imported in sorted(graph.find_modules_directly_imported_by(module))
            if imported not in own and imported not in sys.stdlib_module_names
        ]
        return ContractCheck(kept=not strays, metadata={"strays": strays})

    def render_broken_contract(self, check):
        for stray in check.metadata["strays"]:
            output.print_error(stray)
