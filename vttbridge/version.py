"""The release, and the version of the files that users keep."""

VERSION = "0.1.0"
FORMAT = 1
