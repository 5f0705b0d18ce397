import ICAL from 'ical.js';

/** The events of an iCalendar file, as a parser that did not write it reads them. */
export function readCalendar(file: string) {
  return new ICAL.Component(ICAL.parse(file)).getAllSubcomponents('vevent').map((component) => {
    const { uid, summary, description, location, sequence, startDate, endDate } = new ICAL.Event(
      component,
    );
    const [start, end] = [startDate, endDate].map((time) => time.toJSDate().toISOString());
    const status = component.getFirstPropertyValue('status');
    return { uid, summary, description, location, sequence, start, end, status };
  });
}
