import sys
from pathlib import Path

# As when build.py runs. The folder is no package, since PyPI's `packaging` has that name.
sys.path.append(str(Path(__file__).parents[2] / "packaging"))
