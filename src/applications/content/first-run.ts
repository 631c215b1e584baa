import { ruleSetName, ruleSetsOnOffer } from "../../data/catalogue";
import { phrase } from "../../engine/phrase";
import { attempt } from "../../utils/notify";
import { saveSetting, setting } from "../../utils/settings";
import { text } from "../../utils/text";
import { FormDialog } from "../dialogs/form-dialog";
import { sampleFights, startFight } from "./sample-fight";

class FirstRunDialog extends FormDialog {
  static override DEFAULT_OPTIONS = {
    ...FormDialog.DEFAULT_OPTIONS,
    id: "fw-first-run",
    position: { width: 560 },
  };

  /** Closing it takes what is picked, so that the question is not put again. */
  protected override async _preClose(...args: Parameters<FormDialog["_preClose"]>): Promise<void> {
    await super._preClose(...args);
    const picked = this.element.querySelector<HTMLInputElement>('[name="ruleSet"]:checked');
    if (picked && !setting("ruleSet")) await attempt(() => saveSetting("ruleSet", picked.value));
  }
}

/** Asks which rule set a new world plays. The round's length and the defaults follow that setting. */
export async function askForRuleSet(): Promise<void> {
  const fights = await sampleFights();
  const choices = ruleSetsOnOffer().map((ruleSet) => {
    const { id } = ruleSet.rules;
    const pitch = `FW.firstRun.pitch.${id}`;
    return {
      id,
      name: ruleSetName(ruleSet),
      img: fights.get(id)?.img,
      pitch: game.i18n.has(pitch) && game.i18n.localize(pitch),
      round: text(phrase("firstRun.round", { seconds: ruleSet.rules.roundSeconds })),
    };
  });
  await new FirstRunDialog({
    title: text("firstRun.title"),
    template: "content/first-run",
    context: { choices },
    button: text("firstRun.start"),
    icon: "fa-play",
    async submit({ ruleSet, sample }) {
      await saveSetting("ruleSet", ruleSet);
      const fight = fights.get(ruleSet);
      if (sample && fight) await startFight(fight);
    },
  }).render({ force: true });
}
