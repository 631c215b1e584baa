export { ArrayField, ObjectField, SetField, TypedObjectField } from "./containers";
export { DataField } from "./field";
export {
  ColorField,
  DocumentIdField,
  DocumentUUIDField,
  FilePathField,
  ForeignDocumentField,
} from "./references";
export { BooleanField, HTMLField, NumberField, StringField } from "./scalars";
export { EmbeddedDataField, SchemaField } from "./schema";
