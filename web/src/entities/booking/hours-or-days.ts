/** How long before the start "Still coming?" is asked, as the values that its messages take. */
export function hoursOrDays(hours: number): { hours: number; days: number } {
  return { hours, days: hours > 24 && hours % 24 === 0 ? hours / 24 : 0 };
}
