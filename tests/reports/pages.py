"""Reading a report without a browser."""

import re
from html import unescape


def text_of(html):
    """The words of some HTML, with one space between them."""
    blocks = re.sub(r"</?(?:code|em|strong|mark)>", "", re.sub(r"(?s)<head>.*</head>", "", html))
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", blocks)).split())


def section(html, id):
    found = re.search(rf'(?s)<section id="{id}">.*?</section>', html)
    return found[0] if found else ""


def rows(html):
    """The cells of the first table."""
    table = html.partition("</table>")[0]
    return [
        [text_of(cell) for cell in re.findall(r"(?s)<t[hd]\b.*?</t[hd]>", row)]
        for row in table.split("<tr>")[1:]
    ]
