import "@league-of-foundry-developers/foundry-vtt-types/configuration";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      preMoveToken: (
        token: TokenDocument,
        movement: { method: string; chain: string[] },
      ) => boolean;
    }
  }
}
