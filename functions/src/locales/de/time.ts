export const time = {
  zone: 'Ortszeit {city}',
  moment: '{date} um {time} Uhr ({zone})',
  dayAndTime: '{day}, {time}',
  span: '{start} – {end}',
  spanOverDays: '{start} – {endDay}, {end}',
  minutes: '{minutes} Min.',
  hours: '{hours} Std.',
  hoursAndMinutes: '{hours} Std. {minutes} Min.',
} as const;
