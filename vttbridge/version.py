"""The release, and the version of the files that users keep."""

VERSION = "0.2.0"
FORMAT = 2
