import type { Data } from "../../shared/objects";
import type { SchemaField } from "./fields/schema";
import { DataModel } from "./model";

/** What a document and its `system` are both told as they are written. All of it does nothing. */
export class LifecycleModel extends DataModel {
  prepareBaseData(): void {}
  prepareDerivedData(): void {}
  _preCreate(_data: Data, _options: Data, _user: unknown): Promise<boolean | undefined> {
    return Promise.resolve(undefined);
  }
  _preUpdate(_changes: Data, _options: Data, _user: unknown): Promise<boolean | undefined> {
    return Promise.resolve(undefined);
  }
  _preDelete(_options: Data, _user: unknown): Promise<boolean | undefined> {
    return Promise.resolve(undefined);
  }
  _onCreate(_data: Data, _options: Data, _userId: string): void {}
  _onUpdate(_changes: Data, _options: Data, _userId: string): void {}
  _onDelete(_options: Data, _userId: string): void {}
}

export class TypeDataModel extends LifecycleModel {
  /** Its fields' paths start with `system`, so that they can name a form's inputs. */
  static override get schema(): SchemaField {
    const schema = super.schema;
    schema.name = "system";
    return schema;
  }
}
