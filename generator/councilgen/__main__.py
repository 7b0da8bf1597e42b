"""The entry point of the `councilgen` program."""

import gc


def run() -> None:
    # Collect garbage rarely: nearly all that a command allocates is code, which lives to the end.
    gc.set_threshold(200_000)
    from councilgen.cli import main

    try:
        main(prog_name="councilgen")
    finally:
        gc.freeze()  # spares the last collection, at exit


if __name__ == "__main__":
    run()
