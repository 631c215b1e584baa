/** The time from each click to the last screen's update, and the most writes that a click made. */
export function timeClicks(
  messages: number,
  clicks: number,
): Promise<{ milliseconds: number[]; writes: number }>;
