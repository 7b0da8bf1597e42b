"""The top of a run's report as a PNG, for the README: python -m tests.browser.picture RUN FILE"""

import sys
from pathlib import Path

from councilgen.reports import showing
from councilgen.reports.page import write_page
from tests.browser.chromium import chromium

WIDTH, TALLEST, MARGIN = 900, 1000, 20
MOST_BYTES = 150_000


def picture(browser, html):
    """The page down to its vote picture, or to the last whole block that fits, as sharp as its size allows."""
    for scale in (1.5, 1.25, 1, 0.8):
        with browser.new_page(
            viewport={"width": WIDTH, "height": TALLEST}, device_scale_factor=scale
        ) as page:
            page.set_content(html)
            page.add_style_tag(content="#votes details { visibility: hidden }")
            ends = page.eval_on_selector_all(
                "header > *, [role=img], main:not(:has(#votes)) > section > :not(h2)",
                "blocks => blocks.map(block => block.getBoundingClientRect().bottom)",
            )
            height = max((end + MARGIN for end in ends if end + MARGIN <= TALLEST), default=TALLEST)
            png = page.screenshot(clip={"x": 0, "y": 0, "width": WIDTH, "height": height})
        if len(png) < MOST_BYTES:
            return png
    raise SystemExit(f"the picture has {len(png):,} bytes, even at its smallest")


if __name__ == "__main__":
    run, out = sys.argv[1:]
    html = showing.written(showing.named_run(Path.cwd(), run), write_page).decode()
    with chromium() as browser:
        Path(out).write_bytes(picture(browser, html))
