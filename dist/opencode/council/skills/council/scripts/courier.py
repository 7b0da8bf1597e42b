"""The council's courier. Run it with --help."""

import gc
import os
import sys

if sys.version_info < (3, 9):
    sys.exit("The courier needs Python 3.9 or later.")

gc.set_threshold(200_000)  # a step is too short to need more
sys.path[0:0] = [os.path.join(os.path.dirname(os.path.realpath(__file__)), "runtime.zip")]

from councilgen.runtime.programs.courier import main

gc.freeze()  # spares the last collection, at exit
sys.exit(main(sys.argv[1:]))
