import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { openFile } from "../../src/applications/import/reader/file.ts";
import { decode, encodingOf } from "../../src/utils/decode.ts";
import { brief, csv, encoded, read, WEAPONS, workbook } from "./support.js";

describe("encodings", () => {
  const WESTERN =
    "Épée|Säbel|Straße|daño|é à è|Œil|ação|5 €|“quoted”|it’s|the one that is in the ring and the end|1½|µ|Ñandú|Café|x";

  test("any Western list reads the same in UTF-8, UTF-16 and Windows-1252", () => {
    const cells = fc.array(fc.constantFrom(...WESTERN.split("|")), { minLength: 1, maxLength: 12 });
    const property = fc.property(cells, fc.constantFrom("\n", " ", ";"), (all, between) => {
      const text = `Name\n${all.join(between)}`;
      const marked = Buffer.from(`\ufeff${text}`, "utf16le");
      const files = [Buffer.from(text), encoded(text, "windows-1252"), marked];
      expect([...files, Buffer.from(marked).swap16()].map((file) => decode(file))).toEqual(
        Array(4).fill(text),
      );
    });
    fc.assert(property, { seed: 3, numRuns: 300 });
  });

  test("the only accent may be a file's last byte, or stand in plain English", () => {
    expect(decode(encoded("Name\nCafé", "windows-1252"))).toBe("Name\nCafé");
    const prose = "Name,Notes\nRing,the one that is in the ring and the end of the thing it’s in\n";
    expect(decode(Buffer.from(prose))).toBe(prose);
  });

  test("the only accent may come late in a long file", () => {
    const text = `Name\n${"Awl\n".repeat(50_000)}Épée\n`;
    expect(decode(Buffer.from(text))).toBe(text);
    expect(decode(encoded(text, "windows-1252"))).toBe(text);
  });

  test("a file is refused past 5 MB, though any size can be decoded", async () => {
    const bytes = Buffer.alloc(5 * 2 ** 20 + 1, "x");
    await expect(openFile(bytes)).rejects.toThrow("tooBig");
    expect(decode(bytes)).toHaveLength(bytes.length);
  });

  test("garbled letters are a warning, and another encoding can be asked for", () => {
    const russian = encoded("Name\nТопор\n", "windows-1251");
    expect(encodingOf(russian)).toBe("Windows-1252");
    expect(brief(read(russian).warnings)).toEqual(["garbled"]);
    expect(decode(russian, "Windows-1251")).toBe("Name\nТопор\n");
    const text = decode(encoded("Name\nÉpée\n", "windows-1252"), "UTF-8");
    expect(brief(read(text).warnings)).toEqual(["garbled"]);
  });
});

test.each([
  ["Нож", "windows-1251"],
  ["Pałka", "windows-1250"],
  ["Nożyce", "windows-1250"],
])("%s in %s is told to be garbled, and isn't once it is read rightly", (name, encoding) => {
  const file = encoded(`Name\n${name}\n`, encoding);
  expect(brief(read(file).warnings)).toEqual(["garbled"]);
  expect(read(decode(file, encoding))).toMatchObject({ rows: [{ name }], warnings: [] });
});

test("Western words aren't told to be garbled", () => {
  expect(read("Name\nÉpée créée\nMUNIÇÃO\nGröße\n¿Qué?\n2 m³ crate\n").warnings).toEqual([]);
});

describe("workbooks", () => {
  const first = async (...args) => read((await openFile(workbook(...args))).sheets[0].text);
  const NAME = '<row r="1"><c r="A1" t="str"><v>Name</v></c><c r="B1" t="str"><v>AD</v></c></row>';
  const row = (n, more = "") =>
    `<row r="${n}"><c r="A${n}" t="str"><v>Awl ${n}</v></c>${more}</row>`;

  test("each sheet with rows reads as its CSV does", async () => {
    const { sheets } = await openFile(workbook({ Blank: [], Arms: WEAPONS, More: [["Name"]] }));
    expect(sheets.map(({ name }) => name)).toEqual(["Arms", "More"]);
    expect(read(sheets[0].text).rows).toEqual(read(csv(WEAPONS)).rows);
  });

  test("a chart's sheet is passed over, and a hidden one comes last", async () => {
    const tabs = `<sheet name="Lists" state="hidden" r:id="s1"/><sheet name="Chart" r:id="c"/><sheet name="Arms" r:id="s2"/>`;
    const parts = { "xl/workbook.xml": `<workbook><sheets>${tabs}</sheets></workbook>` };
    const { sheets } = await openFile(workbook({ Lists: [["Name"]], Arms: WEAPONS }, parts));
    expect(sheets.map(({ name }) => name)).toEqual(["Arms", "Lists"]);
    expect(read(sheets[0].text).rows).toEqual(read(csv(WEAPONS)).rows);
  });

  test("numbers aren't ambiguous, text stays text, and rows keep their numbers", async () => {
    const header = ["Name", "Range", "Thrown", "Notes"];
    const { rows } = await first({
      Arms: [["Stores"], [], header, ["=Awl", 1.234, true, "a\nb"], ["Pin", 0.1 + 0.2, false, ""]],
    });
    expect(rows).toMatchObject([
      { row: 4, values: { name: "=Awl", range: 1.234, thrown: true, notes: "a\nb" } },
      { row: 5, values: { range: 0.3, thrown: false } },
    ]);
  });

  test("an error or a date in a cell is a problem, and far-off formatting is none", async () => {
    const error = row(2, '<c r="B2" t="e"><v>#REF!</v></c>');
    const date = row(3, '<c r="B3" t="d"><v>2020-01-02T00:00:00Z</v></c>');
    const far = '<row r="1048576"><c r="XFD1048576" s="1"/></row>';
    const { rows, problems } = await first({ Arms: NAME + error + date + row(4) + far });
    expect(brief(problems)).toEqual(["2 B (AD) notANumber", "3 B (AD) notANumber"]);
    expect(rows).toHaveLength(1);
  });

  test("the limits hold of what is unpacked, whatever size the zip states", async () => {
    const padded = workbook({ Arms: NAME + " ".repeat(5 * 2 ** 20) });
    await expect(openFile(padded)).rejects.toThrow("tooBigUnpacked");
    padded.writeUInt32LE(100, padded.indexOf("xl/worksheets") - 8);
    await expect(openFile(padded)).rejects.toThrow("tooBigUnpacked");

    const corner = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>';
    await expect(first({ Arms: corner })).rejects.toThrow("tooManyCells");
    const rows = (n, make) => Array.from({ length: n }, (_, i) => make(i + 2)).join("");
    const shared = { "xl/sharedStrings.xml": `<sst><si><t>${"x".repeat(2 ** 20)}</t></si></sst>` };
    const sharing = rows(9, (n) => row(n, `<c r="B${n}" t="s"><v>0</v></c>`));
    await expect(first({ Arms: sharing }, shared)).rejects.toThrow("tooBig");
    expect(brief((await first({ Arms: NAME + rows(5001, row) })).problems)).toEqual(["tooLong"]);
  });

  test.each([
    ["cut short", workbook({ Arms: WEAPONS }).subarray(0, 500)],
    ["of the old kind", Uint8Array.of(208, 207, 17, 224, 0, 0)],
    ["with a broken sheet", workbook({ Arms: "<row" })],
  ])("one %s is refused", async (_, file) => {
    await expect(openFile(file)).rejects.toThrow("workbook");
  });
});
