"""Finds the values of secret keys in settings, headers, queries, JSON and JSON within JSON."""

import re

NAME = r"(?i:p(?:ass(?:w(?:or)?d|phrase)|wd)|secret|token|a(?:pi[-_]?key|uthorization))"
LINK = r"""[0-9]*+ (?:\\?"|')? [ \t]*+ (?>=>?|:=?) [ \t]*+"""
# The text between \" and \", in a string that is itself quoted.
NESTED = r"""
    [^\\"]*+
    (?:
        \\ (?: \\ (?:\\.)? | "\\" | [^"] | $ )
        [^\\"]*+
    )*+
"""
DOUBLE = r"""[^\\"]*+ (?: (?:\\.?|"") [^\\"]*+ )*+"""
SINGLE = r"[^\\']*+ (?: (?:\\.?|'') [^\\']*+ )*+"
BARE = r"""
    (?:
        [^][(){}\\ \t",;&]++
      | \\.?
      | \( [^\\)]*+ (?:\\.?[^\\)]*+)*+ \)?
      | \[ [^]\\]*+ (?:\\.?[^]\\]*+)*+ \]?
      | \{ [^\\}]*+ (?:\\.?[^\\}]*+)*+ \}?
      | [],;)}]+ (?=[^ "])
      | &+ (?!\w\w+=(?!=))
    )*+
"""
VALUE = rf"""
    \\" ({NESTED})
  | " ({DOUBLE})
  | ' ({SINGLE})
  | (?:B(?:earer|asic)[ ][ \t]*+)? ({BARE})
"""
SECRET = re.compile(rf"(?= {NAME} {LINK} (?:{VALUE}) )", re.VERBOSE | re.ASCII)


def find(line):
    """The positions to hide in a line, which holds no newline."""
    hidden = set()
    for match in SECRET.finditer(line):
        hidden.update(range(*match.span(match.lastindex)))
    return hidden
