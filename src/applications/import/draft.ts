import { type Format, formatOf, mostHeads, type Kind } from "../../data/columns";
import { ruleSets } from "../../data/registry";
import { refuse } from "../../engine/phrase";
import { recall, remember } from "./memory";
import { type Decisions, type Plan, planImport } from "./plan";
import { noChoices } from "./reader/choices";
import { type Opened, openFile, sheetFor } from "./reader/file";
import { checkSize } from "./reader/limits";
import { loadEnglish, spellings } from "./spellings";
import type { Subject } from "./world";

/** The preview shows every guess, so there one may stand although up to half of its cells don't fit. */
const DOUBT = 0.49;

export interface ChosenFile extends Opened {
  name: string;
  bytes: Uint8Array;
  /** The place of the sheet that is being read. */
  sheet: number;
}

/** An import that is being prepared: its text, where that came from, and what the GM has decided. */
export class Draft {
  text = "";
  file?: ChosenFile;
  decisions: Decisions;
  /** Whether the good rows have been imported, and only the others are listed. */
  partlyDone = false;

  constructor(
    public ruleSet: string,
    public kind: Kind,
  ) {
    this.decisions = this.#undecided();
  }

  get subject(): Subject {
    const formats = ruleSets.get(this.ruleSet)?.columns ?? refuse("gone");
    return { formats, kind: this.kind };
  }

  get format(): Format {
    return formatOf(this.subject.formats, this.kind);
  }

  #undecided(): Decisions {
    return { ...noChoices(), ...recall(this.format), doubt: DOUBT, offers: new Map() };
  }

  /** Not every rule set has every kind. A workbook turns to the sheet that is named for a new kind. */
  aim(ruleSet: string, kind: Kind): void {
    const before = this.kind;
    this.ruleSet = ruleSet;
    this.kind = kind in this.subject.formats ? kind : "weapon";
    const { headed, skipped, mends } = this.decisions;
    this.decisions = { ...this.#undecided(), headed, skipped, mends };
    this.partlyDone = false;
    const sheet = sheetFor(this.kind, this.file?.sheets ?? [], spellings);
    if (this.kind !== before && sheet !== undefined && sheet !== this.file?.sheet)
      this.turnTo(sheet);
  }

  /** Text that was typed or pasted. An edit changes one end at most; if both differ, it is a new sheet. */
  type(text: string): void {
    const [before, after] = [this.text, text].map((whole) => whole.trim().slice(0, 20));
    const [end, newEnd] = [this.text, text].map((whole) => whole.trim().slice(-20));
    if (before !== after && end !== newEnd) {
      this.file = undefined;
      this.#begin(text);
    }
    this.text = text;
  }

  #begin(text: string): void {
    this.text = text;
    this.decisions = this.#undecided();
    this.partlyDone = false;
  }

  async open(file: File): Promise<void> {
    checkSize(file.size);
    const bytes = new Uint8Array(await file.arrayBuffer());
    const [opened] = await Promise.all([openFile(bytes), loadEnglish()]);
    this.file = { ...opened, name: file.name, bytes, sheet: 0 };
    this.turnTo(sheetFor(this.kind, opened.sheets, spellings) ?? 0);
  }

  turnTo(sheet: number): void {
    if (!this.file) return;
    this.file.sheet = sheet;
    this.#begin(this.file.sheets[sheet]?.text ?? "");
  }

  async readAs(encoding: string): Promise<void> {
    if (!this.file) return;
    this.file = { ...this.file, ...(await openFile(this.file.bytes, encoding)) };
    this.text = this.file.sheets[0]?.text ?? "";
  }

  async plan(): Promise<Plan> {
    await loadEnglish();
    return planImport(this.text, this.subject, this.decisions);
  }

  /** Most fields have one column, so another column that was chosen for it lets go. */
  async chooseField(key: string, path: string): Promise<void> {
    const { fields } = this.decisions;
    fields.delete(key);
    fields.set(key, path);
    const column = this.format.columns.find((one) => one.path === path);
    for (const head of column && mostHeads(column) === 1 ? (await this.plan()).heads : []) {
      if (head.key !== key && fields.get(head.key) === path) fields.delete(head.key);
    }
    await this.remember();
  }

  /** Forgets the choices that bear on this sheet. */
  async forget(): Promise<void> {
    const { heads, unclear } = await this.plan();
    for (const { key } of heads) this.decisions.fields.delete(key);
    for (const key of unclear.keys()) this.decisions.meanings.delete(key);
    await this.remember();
  }

  remember(): Promise<void> {
    return remember(this.format, this.decisions);
  }
}
