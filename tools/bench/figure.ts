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

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? NaN;
}

export function median(values: number[]): number {
  return percentile(values, 0.5);
}
