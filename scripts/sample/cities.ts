/** The id at GeoNames of each city that a sample is in. */
const CITY_IDS: Record<string, string> = {
  Berlin: '2950159',
  Birmingham: '2655603',
  Bristol: '2654675',
  Brooklyn: '5110302',
  Buxton: '2654141',
  Cascais: '2269594',
  Dresden: '2935022',
  Edinburgh: '2650225',
  Guildford: '2647793',
  Leipzig: '2879139',
  London: '2643743',
  Madrid: '3117735',
  Manchester: '2643123',
  Paris: '2988507',
  'St Albans': '2638867',
  Toronto: '6167865',
  Watford: '2634677',
};

export function cityIdOf(name: string): string {
  const id = CITY_IDS[name];
  if (!id) throw new Error(`Add the id of ${name} to scripts/sample/cities.ts.`);
  return id;
}
