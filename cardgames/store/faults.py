"""Why the database file cannot be used, in a player's words."""

from pathlib import Path

from cardgames.errors import DatabaseFault, Locked, UnusableDatabase, printable

NOT_OURS = "is not a cardgames database; check the path"
CUT_SHORT = "is damaged or cut short; restore a copy or a backup"
# By SQLite's name for the error.
PASSING = {
    "FULL": "could not be saved because the disk is full; free some space, then try again",
    "IOERR": "could not be read or written; check the disk and its free space, then try again",
}
LASTING = {
    "READONLY": "is read-only, or its folder is; allow writing to both",
    "CANTOPEN": "cannot be opened; check its permissions and its folder's",
    "NOTADB": NOT_OURS,
    "CORRUPT": CUT_SHORT,
}


def sqlite_fault(path: Path, error: BaseException) -> DatabaseFault:
    # SQLITE_IOERR_WRITE and its kin all count as IOERR.
    cause = getattr(error, "sqlite_errorname", "SQLITE_ERROR").split("_")[1]
    if cause == "BUSY":
        return Locked(
            path, "is locked by another program; let that finish or close it, then try again"
        )
    if cause in PASSING:
        return DatabaseFault(path, PASSING[cause])
    if cause == "CANTOPEN" and path.is_dir():
        return UnusableDatabase(path, "is a folder; move it")
    unknown = f"could not be used ({printable(error)}); restore a copy"
    return UnusableDatabase(path, LASTING.get(cause, unknown))
