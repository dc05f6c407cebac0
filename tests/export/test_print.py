"""Figures as PDF and PNG, read back with PDFium and Pillow."""

import sys

import numpy as np
import pypdfium2
import pytest
from PIL import Image

import sparselife as sl
from sparselife.cli import main

L = [(2, 0), (1, 0), (0, 0), (0, 1)]
LIVE, BORN = (0x1F, 0x29, 0x33), (0x00, 0x72, 0xB2)


def only_page(path):
    (page,) = pypdfium2.PdfDocument(path.read_bytes())
    return page


def pixels(path, scale=1):
    image = only_page(path).render(scale).to_pil() if path.suffix == ".pdf" else Image.open(path)
    return np.asarray(image.convert("RGB")).astype(int)


def words(path):
    return " ".join(only_page(path).get_textpage().get_text_range().split())


@pytest.mark.parametrize("seed", range(3))
def test_a_patterns_pdf_holds_its_cells_as_shapes(tmp_path, seed):
    soup, path = sl.soup(12, 9, seed=seed), tmp_path / "soup.PDF"
    x_min, y_min, x_max, y_max = window = soup.bounds
    soup.save(path, window=window, zoom=10, labels=False)
    middles = pixels(path.rename(path.with_suffix(".pdf")))[5::10, 5::10]
    rows, columns = np.nonzero((middles == LIVE).all(axis=2))
    assert middles.shape[:2] == (y_max - y_min + 1, x_max - x_min + 1)
    assert set(zip(x_min + columns, y_max - rows, strict=True)) == set(soup)
    kinds = {part.type for part in only_page(path.with_suffix(".pdf")).get_objects()}
    assert pypdfium2.raw.FPDF_PAGEOBJ_IMAGE not in kinds


def test_a_boards_pdf_looks_like_its_png_and_keeps_its_labels_as_text(tmp_path):
    life = sl.Life("glider", theme="dark")
    life.step(3)
    life.label((0, 0), "a <b> & c")
    for name in ("board.pdf", "board.png"):
        life.save(tmp_path / name)
    printed, drawn = pixels(tmp_path / "board.pdf"), pixels(tmp_path / "board.png")
    assert printed.shape == drawn.shape
    assert (np.abs(printed - drawn).max(axis=2) > 40).mean() < 0.02
    assert "a <b> & c" in words(tmp_path / "board.pdf")


def test_the_command_writes_a_strip_as_pdf(tmp_path):
    main(["export", "glider", str(tmp_path / "strip.pdf"), "--generations", "3", "--start", "7"])
    assert all(f"eneration {n}" in words(tmp_path / "strip.pdf") for n in (7, 8, 9))


@pytest.mark.parametrize(
    ("subject", "phrases"),
    [
        (sl.trace(L), ["36 entries", "18 counts", "4 selected"]),
        (sl.Rule("HighLife"), ["Dead table: 84/256", "Live table: 84/256"]),
    ],
)
def test_a_trace_and_a_rule_are_the_same_figure_in_each_format(tmp_path, subject, phrases):
    svg, pdf, png = (tmp_path / f"figure.{ending}" for ending in ("svg", "pdf", "png"))
    for path in (svg, pdf, png):
        subject.save(path)
    assert svg.read_text("utf-8") == subject._repr_svg_()
    assert [phrase for phrase in phrases if phrase not in words(pdf)] == []
    assert Image.open(png).info["dpi"] == pytest.approx((288, 288), abs=0.1)
    printed, drawn = pixels(pdf, 4), pixels(png)
    assert printed.shape == pytest.approx(drawn.shape, abs=1)
    height, width = np.minimum(printed.shape, drawn.shape)[:2]
    assert (np.abs(printed[:height, :width] - drawn[:height, :width]) > 100).mean() < 0.01
    assert (drawn == BORN).all(axis=2).any()


def test_the_steps_of_a_trace_are_pdfs_of_one_size(tmp_path):
    paths = sl.trace(L).save_steps(tmp_path / "l.pdf")
    assert len(paths) == 8
    assert len({only_page(path).get_size() for path in paths}) == 1
    assert "cell 2 of 4" in words(paths[2])


@pytest.mark.parametrize("subject", [sl.Pattern(L), sl.trace(L), sl.Rule("Life")])
def test_a_refusal_names_its_cause_and_leaves_the_file(tmp_path, monkeypatch, subject):
    with pytest.raises(ValueError, match=r"\.pdf"):
        subject.save(tmp_path / "figure.eps")
    with pytest.raises(FileNotFoundError):
        subject.save(tmp_path / "absent" / "figure.pdf")
    old = tmp_path / "figure.pdf"
    old.write_text("old")
    monkeypatch.setitem(sys.modules, "vl_convert", None)
    with pytest.raises(ModuleNotFoundError, match="'print' extra"):
        subject.save(old)
    assert [(path, path.read_text()) for path in tmp_path.iterdir()] == [(old, "old")]
