import hashlib
import io
import tarfile
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest

from ossbench import Unrestricted, UserError
from ossbench_plugins.dataset import lfw

PAIRS = b"2\t1\nA\t1\t2\nA\t1\tB\t1\nC\t1\t2\nC\t1\tD\t1\n"
IMAGES = [f"{person}/{person}_000{i}.jpg" for person in "ABCD" for i in (1, 2)]


def tar(names):
    content = io.BytesIO()
    with tarfile.open(fileobj=content, mode="w:gz") as archive:
        for name in names:
            archive.addfile(tarfile.TarInfo(name))
    return content.getvalue()


@pytest.fixture
def mirror(monkeypatch):
    """A loopback server with a tiny LFW, whose `fault` spoils its answers."""
    files = {"lfw.tgz": tar(f"lfw/{name}" for name in IMAGES), "pairs.txt": PAIRS}
    remotes = {n: lfw.Remote(n, hashlib.sha256(b).hexdigest()) for n, b in files.items()}
    monkeypatch.setattr(lfw, "REMOTES", remotes)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            body = files[self.path[1:]]
            server.requests += 1
            self.send_response(403 if server.fault == "refused" else 200)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write({"cut": body[:20], "wrong": body[::-1]}.get(server.fault, body))

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.fault, server.requests = None, 0
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.02}).start()
        yield server
        server.shutdown()


@pytest.mark.parametrize("fault", ["cut", "wrong", "refused"])
def test_a_failed_download_leaves_nothing_and_a_rerun_recovers(mirror, tmp_path, fault):
    source, mirror.fault = lfw.LFW(url=mirror.url), fault
    with pytest.raises(UserError, match=f"put it at {tmp_path}/lfw/lfw.tgz"):
        source.load(tmp_path)
    assert {file.suffix for file in (tmp_path / "lfw").iterdir()} <= {".lock"}
    mirror.fault = None
    for _ in range(2):
        dataset = source.load(tmp_path)
        assert dataset.names == IMAGES
        assert dataset.pair_list(2).same.tolist() == [True, False] * 2
    assert mirror.requests == 3


def lay_out(images, lists):
    for name in IMAGES:
        Path(images, name).parent.mkdir(parents=True, exist_ok=True)
        Path(images, name).touch()
    Path(lists, "pairs.txt").write_bytes(PAIRS)


def test_a_cache_that_already_holds_lfw_is_not_downloaded_again(mirror, tmp_path):
    lay_out("lfw/lfw-unpacked/lfw", "lfw")
    dataset = lfw.LFW(url=mirror.url).load(tmp_path)
    assert dataset.names == IMAGES
    assert len(dataset.pair_list(2).same) == 4
    assert mirror.requests == 0


@pytest.mark.parametrize(
    ("variant", "images", "lists", "root"),
    [
        (lfw.LFW, "r/lfw", "r", "r"),
        (lfw.LFW, "r/lfw", "r", "r/lfw"),
        (lfw.LFW, "r", "r", "r"),
        (lfw.Funneled, "r/lfw_home/lfw_funneled", "r/lfw_home", "r"),
        (lfw.Funneled, "r/lfw_home/lfw_funneled", "r/lfw_home", "r/lfw_home/lfw_funneled"),
        (lfw.DeepFunneled, "r/lfw-deepfunneled/lfw-deepfunneled", "r", "r"),
        (lfw.Aligned, "r/lfw2", "r", "r"),
    ],
)
def test_archives_work_as_they_unpack(mirror, variant, images, lists, root):
    lay_out(images, lists)
    if variant is lfw.Funneled:
        Path(images, "pairs.txt").write_text("the archive's stray file")
    dataset = variant(Path(root), url=mirror.url).load()
    assert dataset.names == IMAGES
    assert len(dataset.pair_list(2).same) == 4
    assert mirror.requests == 0


def test_another_variant_is_not_taken_under_the_wrong_category(mirror):
    lay_out("r/lfw2", "r")
    for root in "r", "r/lfw2":
        with pytest.raises(UserError, match="dataset=lfw_a"):
            lfw.LFW(Path(root), url=mirror.url).load()


def test_people_decide_what_unrestricted_training_sees(mirror):
    lay_out("r/lfw2", "r")
    Path("r/lfw2/E").mkdir()
    Path("r/lfw2/E/E_0001.jpg").touch()
    splitter = Unrestricted().splitter(lfw.Aligned(Path("r"), url=mirror.url).load(), 0)
    assert sorted(splitter.outer()[0].training.rows) == [4, 5, 6, 7]
    assert "No list of people" in splitter.notes[0]
    Path("r/people.txt").write_text("2\n2\nA\t2\nB\t2\n3\nC\t2\nD\t2\nE\t1\n")
    splitter = Unrestricted().splitter(lfw.Aligned(Path("r"), url=mirror.url).load(), 0)
    assert sorted(splitter.outer()[0].training.rows) == [4, 5, 6, 7, 8]
