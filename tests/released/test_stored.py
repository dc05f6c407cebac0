"""What users stored with a release opens whole. See record.py."""

import html
import json
import re
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect
from released.record import RECORDS, entries
from released.stored import SITE, VIEW, L, contents, document, results, serve
from support.board import Board
from support.drawings import bring_back
from support.lab import PAGE_SCRIPT, TIMEOUT, poll
from support.publishing import embedded

import sparselife as sl

VERSIONS = sorted(path.name for path in RECORDS.iterdir())


def each(section):
    cases = [
        pytest.param(RECORDS / version, key, held, id=f"{version} {key[:40]}")
        for version, _, key, held in entries("stored", section)
    ]
    assert cases
    return pytest.mark.parametrize(("folder", "key", "held"), cases)


def test_library_names():
    stored = {name: population for _, _, name, population in entries("stored", "library")}
    assert {name: sl.library[name].population for name in stored} == stored


@each("rules")
def test_rule_bytes(folder, key, held):
    assert str(sl.Rule(bytes.fromhex(key))) == held
    assert bytes(sl.Rule(held)).hex() == key


@each("files")
def test_pattern_files(folder, key, held):
    assert contents(sl.read(folder / key)) == held


@each("kept files")
def test_a_kept_file_opens_and_takes_further_edits(folder, key, held, tmp_path):
    path = shutil.copyfile(folder / key, tmp_path / key)
    life = sl.Life("block", keep=path)
    assert contents(life.cells) == held
    life.toggle(9, 9)
    assert set(sl.Life(keep=path).cells) == {*map(tuple, held["cells"]), (9, 9)}


class CountingExecutor(ThreadPoolExecutor):
    batches = 0

    def submit(self, *call):
        self.batches += 1
        return super().submit(*call)


@each("journals")
@pytest.mark.parametrize("unfinished", [0, 1])
def test_a_journal_resumes_with_none_of_its_batches_run_again(
    folder, key, held, unfinished, tmp_path
):
    lines = (folder / key).read_bytes().splitlines(keepends=True)
    assert len(lines) > 2
    path = tmp_path / key
    path.write_bytes(b"".join(lines[: len(lines) - unfinished]))
    with CountingExecutor() as executor:
        for _ in range(2):
            found = results(held["call"], journal=path, executor=executor)
            assert {"call": held["call"], **found} == held
            assert executor.batches == unfinished


@pytest.fixture
def site(page, tmp_path):
    """The course's pages, published again by the present code. Uncaught errors fail the test."""
    life = sl.Life(L, **VIEW)
    life.save(tmp_path / "board.html")
    (tmp_path / "embed.html").write_text(document(life.embed().html), "utf-8")
    (tmp_path / "blank.html").write_text("")
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    page.set_default_timeout(TIMEOUT * 1000)
    serve(page, tmp_path)
    yield tmp_path
    assert errors == []


def expect_pattern(board, held, folder):
    downloaded = contents(sl.read(board.download("Download", folder)))
    facts = ("cells", "rule", "generation", "background")
    assert [downloaded[fact] for fact in facts] == [held[fact] for fact in facts]


@each("drafts")
def test_each_drawing_of_a_draft_can_be_had_back(folder, key, held, page, site):
    for index, drawing in enumerate(held["drawings"]):
        page.goto(f"{SITE}blank.html")
        page.evaluate("localStorage.clear()")
        page.evaluate("items => { Object.assign(localStorage, items) }", held["storage"])
        page.goto(SITE + held["page"])
        board = Board(embedded(page, 0) if held["page"] == "embed.html" else page.locator("body"))
        board.wait_for_cells(L)
        bring_back(board, index)
        board.wait_for(generation=drawing["generation"], population=len(drawing["cells"]))
        expect_pattern(board, drawing, site)


@each("links")
def test_a_share_link(folder, key, held, page, site):
    page.goto(held["address"])
    board = Board(page.locator("body"), zoom=held["zoom"])
    board.wait_for_cells(held["pattern"]["cells"])
    expect_pattern(board, held["pattern"], site)


@pytest.mark.parametrize("version", VERSIONS)
def test_an_exported_page_plays_and_its_download_opens(version, page, site):
    page.goto((RECORDS / version / "board.html").as_uri())
    board = Board(page.locator("body"))
    board.press("Step")
    board.wait_for(generation=1)
    board.press("More")
    with page.expect_download() as started:
        board.root.get_by_role("button", name=re.compile("^Download( RLE)?$")).click()
    pattern = sl.read(started.value.path())
    assert (pattern, pattern.generation) == (sl.evolve(L), 1)


@pytest.mark.parametrize("path", sorted(RECORDS.glob("*/embed.html")), ids=lambda p: p.parent.name)
@pytest.mark.parametrize("old", [0, 1], ids=["old first", "old last"])
def test_an_embed_keeps_drafts_beside_one_of_the_present_code(path, old, page, site):
    """As in a notebook of which only some cells were run again."""
    embeds = [sl.Life("block", **VIEW).embed().html]
    embeds.insert(old, path.read_text("utf-8").removeprefix(document()))
    (site / "both.html").write_text(document(*embeds), "utf-8")

    def open_boards():
        page.goto(f"{SITE}both.html")
        for index in 0, 1:
            expect(embedded(page, index)).to_have_attribute("style", "height: auto;")
        return Board(embedded(page, old)), Board(embedded(page, 1 - old))

    def stored():
        return page.evaluate("({ ...localStorage })")

    for board in open_boards():
        before = stored()
        board.click((5, 3))
        poll(lambda before=before: stored() != before, "the draft to be stored")
    released, present = open_boards()
    released.press("Restore my changes")
    released.wait_for_cells([*L, (5, 3)])
    present.press("Restore my changes")
    present.wait_for_cells([*sl.Pattern("block"), (5, 3)])


@each("notebooks")
def test_a_saved_output_holds_rle_that_opens(folder, key, held):
    saved = json.loads((folder / key).read_bytes())["cells"][0]["outputs"][0]
    texts = re.findall(r"<pre.*?>(.*?)</pre>", "".join(saved["data"]["text/html"]), re.DOTALL)
    patterns = [contents(sl.parse(html.unescape(text))) for text in texts]
    assert patterns == [held["shown"], held["drawn"]]


@each("notebooks")
def test_a_saved_notebook_shows_its_picture_and_runs_on_its_kept_file(
    folder, key, held, page, lab_server
):
    course = lab_server.root / f"release-{folder.name}".replace(
        ".", "-"
    )  # It names a workspace too.
    course.mkdir()
    for path in folder / key, (folder / key).with_suffix(".rle"):
        shutil.copyfile(path, course / path.name)
    page.set_default_timeout(TIMEOUT * 1000)
    page.add_init_script(path=PAGE_SCRIPT)
    address = f"lab/workspaces/{course.name}/tree/{course.name}/{key}?token={lab_server.token}"
    page.goto(lab_server.url + address)
    page.wait_for_function("lab.isConnected()", polling=50)
    try:
        output = page.locator(".jp-Cell-outputArea").first
        output.get_by_role("img", name="5 cells at generation 1").wait_for()
        page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
        Board(output).wait_for_cells(held["drawn"]["cells"])
    finally:
        page.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")
