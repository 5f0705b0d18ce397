export const series = {
  every: { week: 'Wöchentlich', fortnight: 'Alle zwei Wochen', month: 'Monatlich' },
  onWeekday: {
    week: 'Jeden {weekday}',
    fortnight: 'Alle zwei Wochen am {weekday}',
    month:
      'Jeden {week, select, 1 {ersten} 2 {zweiten} 3 {dritten} 4 {vierten} other {letzten}} {weekday} im Monat',
  },
  preview: 'Termine',
  pastGap:
    'Am {date} gibt es {skipped} Uhr wegen der Zeitumstellung nicht, daher beginnt dieses Treffen um {actual} Uhr ({zone}).',
  scopes: { one: 'Nur dieses Treffen', later: 'Dieses und alle späteren' },
  dates: 'Treffen der Serie',
  intro: 'Jeder Termin hat eigene Plätze und wird einzeln gebucht.',
  calledOff: '{date}, abgesagt',
  showAll: 'Alle {count} Termine anzeigen',
  share: 'Serie teilen',
  next: 'Nächstes Treffen: {date}',
  failed: 'Diese Serie konnte nicht geladen werden',
} as const;
