export const announcementWording = {
  title: 'From the organiser',
  earlier: 'Show earlier',
  failed: 'The announcements could not be loaded.',
};
