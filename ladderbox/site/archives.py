"""Many files as one: zips, and the parcels in which a page downloads its Python."""

import gzip
import hashlib
import io
import json
import zipfile

# These are files' contents, by their paths, which have forward slashes.
Files = dict[str, bytes]


def parcel(files: Files) -> bytes:
    """Return a line of JSON with each file's path and size, and then the files, all gzipped as one.

    A plain server compresses nothing, so this does. `runtime.js` opens a parcel with the browser's own gzip,
    and copies nothing, where unpacking an archive in Python would take a second.
    """
    paths = sorted(files)
    listing = json.dumps([[path, len(files[path])] for path in paths]).encode()
    return gzip.compress(b"".join([listing, b"\n", *map(files.__getitem__, paths)]), 6, mtime=0)


def zipped(files: Files, compression: int = zipfile.ZIP_DEFLATED) -> bytes:
    """Return a zip, which is the same whenever the files are."""
    with zipfile.ZipFile(written := io.BytesIO(), "w") as archive:
        for path in sorted(files):
            member = zipfile.ZipInfo(path)
            member.external_attr = 0o100644 << 16
            archive.writestr(member, files[path], compression)
    return written.getvalue()


def unzipped(data: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {path: archive.read(path) for path in archive.namelist() if not path.endswith("/")}


def under(folder: str, files: Files) -> Files:
    return {f"{folder}/{path}": data for path, data in files.items()}


def digest(files: Files) -> str:
    """Return a short name that changes whenever any of the files does."""
    hashes = sorted((path, hashlib.sha256(data).hexdigest()) for path, data in files.items())
    return hashlib.sha256(json.dumps(hashes).encode()).hexdigest()[:16]
