/** The way into Discover from Home, apart so that Home does not load all of Discover's text. */
export const nearYou = {
  title: 'What’s on near you',
  label: 'Search what’s on',
  hint: 'A hobby or a city',
  hintNear: 'Search near {city}',
  search: 'Search',
  weekend: 'This weekend near me',
  weekendIn: 'This weekend in {city}',
  locating: 'Finding you…',
} as const;
