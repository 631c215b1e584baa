import { showCard } from "../chat/live-cards";
import { cardOf } from "../data/card";

export class FleshWoundMessage extends ChatMessage {
  /** Foundry draws the frame, and hides a private roll; a card's body is drawn for this viewer. */
  override async renderHTML(...args: Parameters<ChatMessage["renderHTML"]>): Promise<HTMLElement> {
    const html = await super.renderHTML(...args);
    const body = html.querySelector<HTMLElement>(".message-content");
    if (body && cardOf(this) && this.isContentVisible) await showCard(this, body);
    return html;
  }
}
