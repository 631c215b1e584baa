import { showReport } from "../applications/aftermath/report";
import { placeFor } from "../cards/after-combat";
import { listenToCard } from "../cards/card-controls";
import { drawInitiative } from "../cards/initiative";
import { showAfterDice } from "../cards/late-dice";
import { aliasOf } from "../data/alias";
import { cardOf } from "../data/card";
import { reportOf } from "../data/report";
import { isSecretInitiative } from "../data/secrecy";
import { volleyOf } from "../data/volley";

export class FleshWoundMessage extends ChatMessage {
  override get alias(): string {
    return aliasOf(this) ?? super.alias;
  }

  override get visible(): boolean {
    return super.visible && !isSecretInitiative(this);
  }

  override get isContentVisible(): boolean {
    return super.isContentVisible && !isSecretInitiative(this);
  }

  /** Foundry draws the frame, and hides a private roll; a card's body is drawn for this viewer. */
  override async renderHTML(...args: Parameters<ChatMessage["renderHTML"]>): Promise<HTMLElement> {
    const html = await super.renderHTML(...args);
    const body = html.querySelector<HTMLElement>(".message-content");
    const card = cardOf(this);
    if (body && (card ?? volleyOf(this)) && this.isContentVisible) {
      const place = placeFor(card, body);
      if (card) listenToCard(card.id, place);
      await showAfterDice(this, place);
    }
    if (body && this.isContentVisible) await drawInitiative(this, body);
    const report = reportOf(this);
    if (body && report && this.isContentVisible) await showReport(report, body);
    return html;
  }
}
