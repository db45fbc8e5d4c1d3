"""The yardstick for `build`: the same pages as tagged PDFs, one after another, and nothing else."""

import pickle
import sys
from pathlib import Path

import weasyprint

for html in pickle.loads(Path(sys.argv[1]).read_bytes()):
    weasyprint.HTML(string=html).write_pdf(pdf_tags=True)
