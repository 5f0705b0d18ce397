/**
 * The data has one name for each city, sometimes the English one and sometimes its own. These are
 * the other names of well-known cities, by country and by the name in the data.
 */
export const OTHER_CITY_NAMES: Record<string, Record<string, string>> = {
  AT: { Vienna: 'Wien, Viena' },
  BE: {
    Brussels: 'Bruxelles, Brussel, Bruselas',
    Antwerpen: 'Antwerp',
    Gent: 'Ghent',
    Brugge: 'Bruges',
  },
  CH: { Genève: 'Geneva, Genf, Ginebra', Luzern: 'Lucerne', Zürich: 'Zuerich' },
  CZ: { Prague: 'Praha, Prag, Praga' },
  DE: {
    Munich: 'München, Muenchen',
    Köln: 'Cologne, Koeln',
    Nürnberg: 'Nuremberg',
    Hannover: 'Hanover',
    'Frankfurt am Main': 'Frankfurt',
  },
  DK: { Copenhagen: 'København, Kopenhagen, Copenhague', Århus: 'Aarhus' },
  ES: { Sevilla: 'Seville' },
  GB: { London: 'Londres', 'Kingston upon Hull': 'Hull' },
  GR: { Athens: 'Athina, Atenas, Αθήνα' },
  IN: { Bengaluru: 'Bangalore', Mumbai: 'Bombay', Kolkata: 'Calcutta', Chennai: 'Madras' },
  IT: {
    Rome: 'Roma',
    Milan: 'Milano, Mailand',
    Naples: 'Napoli, Neapel, Nápoles',
    Turin: 'Torino',
    Florence: 'Firenze, Florenz, Florencia',
    Venice: 'Venezia, Venedig, Venecia',
    Genoa: 'Genova',
    Padova: 'Padua',
  },
  JP: { Tokyo: '東京', Osaka: '大阪' },
  KR: { Seoul: '서울' },
  MX: { 'Mexico City': 'Ciudad de México, CDMX' },
  NL: { 'The Hague': 'Den Haag' },
  PL: { Warsaw: 'Warszawa, Warschau, Varsovia' },
  PT: { Lisbon: 'Lisboa, Lissabon' },
  RO: { Bucharest: 'București' },
  RS: { Belgrade: 'Beograd' },
  RU: { Moscow: 'Moskva, Москва' },
  SE: { Göteborg: 'Gothenburg' },
  UA: { Kyiv: 'Kiev, Київ' },
  US: {
    'New York City': 'New York, NYC, Nueva York',
    'Washington, D.C.': 'Washington, Washington DC',
  },
  VN: { 'Ho Chi Minh City': 'Saigon' },
};
