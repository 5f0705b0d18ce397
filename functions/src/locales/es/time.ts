export const time = {
  zone: 'hora de {city}',
  moment: '{date}, {time} ({zone})',
  dayAndTime: '{day}, {time}',
  span: '{start} – {end}',
  spanOverDays: '{start} – {endDay}, {end}',
  minutes: '{minutes} min',
  hours: '{hours} h',
  hoursAndMinutes: '{hours} h {minutes} min',
} as const;
