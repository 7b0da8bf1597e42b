"""The `councilgen` process."""

import gc


def run() -> None:
    # Nearly all that a run allocates is code, which lives to the end, so looking for garbage is mostly waste.
    gc.set_threshold(200_000)
    from councilgen.cli import main

    try:
        main(prog_name="councilgen")
    finally:
        gc.freeze()  # spares the last collection, at exit


if __name__ == "__main__":
    run()
