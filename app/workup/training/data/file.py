"""Another name for `workup.datafiles.file.DataFile`."""

from workup.datafiles.file import DataFile

__all__ = ["DataFile"]
