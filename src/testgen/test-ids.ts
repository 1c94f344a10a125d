/** `TC001`. All IDs of a suite have one length, so that they sort. */
export function testIdOf(index: number, count: number): string {
  return `TC${String(index + 1).padStart(Math.max(3, String(count).length), '0')}`;
}
