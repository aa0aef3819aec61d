"""`sar-aircraft export`, under the name that MMDetection users know."""

import sys

from sar_aircraft.cli import main

if __name__ == "__main__":
    sys.exit(main(["export", *sys.argv[1:]]))
