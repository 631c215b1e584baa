/** One measurement that `npm run bench` prints. */
export interface Figure {
  name: string;
  value: number;
  unit: string;
  /** The value must stay under this. */
  limit?: number;
  /** Or it must reach this. */
  least?: number;
}
