# Python, Pango (which makes the PDFs) and vttbridge, in one step. From this folder:
#   conda env create -f environment.yml
#   conda activate vttbridge
name: vttbridge
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12
  - pango
  # WeasyPrint loads these by name too.
  - glib
  - harfbuzz
  - fontconfig
  # conda's own cffi looks for libraries inside the environment.
  - cffi
  - pip
  - pip:
      - .
