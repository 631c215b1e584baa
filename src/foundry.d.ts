import type { SystemHooks } from "./api-types";
import type { CardModel } from "./data/card";
import type { InitiativeLine } from "./data/initiative-line";
import type { ReportModel } from "./data/report";
import type { CombatantFlags, CombatFlags } from "./data/standing";
import type { VolleyModel } from "./data/volley";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  // Rule sets bring their own Actor and Item subtypes; `instanceof` on the model tells them apart.
  interface DataModelConfig {
    ChatMessage: { card: typeof CardModel; report: typeof ReportModel; volley: typeof VolleyModel };
  }

  interface FlagConfig {
    Combat: { "flesh-wound": CombatFlags };
    Combatant: { "flesh-wound": CombatantFlags };
    ChatMessage: {
      "flesh-wound": {
        alias: string;
        setBack: boolean;
        waiting: { n: number; seconds: number };
        initiative: InitiativeLine[];
      };
    };
    User: { "flesh-wound": { autoDefence?: boolean; import?: object } };
  }

  namespace Hooks {
    interface HookConfig extends SystemHooks<Actor> {
      clientSettingChanged: (key: string) => void;
      openDetachedWindow: (id: string, view: Window) => void;
    }
  }
}
