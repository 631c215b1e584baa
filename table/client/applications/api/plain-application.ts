import { type Child, fill } from "../../ui/dom.ts";
import { ApplicationV2 } from "./application.ts";

/** One of the table's own windows or panels, drawn with elements and no template. */
export abstract class PlainApplication extends ApplicationV2 {
  protected abstract draw(): Child[] | Promise<Child[]>;

  override async _renderHTML(): Promise<Child[]> {
    return await this.draw();
  }

  override _replaceHTML(children: Child[], content: HTMLElement): void {
    fill(content, ...children);
  }
}
