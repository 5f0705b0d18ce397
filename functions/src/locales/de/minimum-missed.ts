export const minimumMissed = {
  booked:
    'Die Mindestzahl war {minimum}, und bis zur Frist {booked, plural, =0 {hatte niemand} one {hatte # Person} other {hatten # Personen}} gebucht.',
  asked:
    'Die Mindestzahl war {minimum}, und bis zur Frist {booked, plural, =0 {hatte niemand} one {hatte # Person} other {hatten # Personen}} angefragt.',
  admitted:
    'Die Mindestzahl war {minimum}, und bis zur Frist {booked, plural, =0 {war niemand} one {war # Person} other {waren # Personen}} zugelassen.',
} as const;
