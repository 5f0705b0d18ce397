export const nearYou = {
  title: 'Was ist los in deiner Nähe?',
  label: 'Termine suchen',
  hint: 'Hobby oder Stadt',
  hintNear: 'Rund um {city} suchen',
  search: 'Suchen',
  weekend: 'Am Wochenende hier',
  weekendIn: 'Wochenende in {city}',
  locating: 'Standort wird gesucht\u00a0…',
} as const;
