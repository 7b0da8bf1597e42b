"""A Result for people to read: in a terminal, as a page, or as a decision record."""

from councilgen.runtime.catalogue import en, report_words

en.WORDS.update(report_words.WORDS)
