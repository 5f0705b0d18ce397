export const seriesWording = {
  rhythm: { week: 'Every week', fortnight: 'Every two weeks', month: 'Every month' },
  intro: 'Each date has its own places, and is booked by itself.',
  calledOff: (date: string): string => `${date}, called off`,
  showAll: (count: number): string => `Show all ${count} dates`,
  share: 'Share the series',
  next: (date: string): string => `Next meeting: ${date}`,
  failed: 'This series could not be loaded',
};
