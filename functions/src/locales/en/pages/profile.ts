export const profile = {
  page: 'My Profile',
  intro: 'How you appear to others, and how you keep up with your groups.',
  noName: 'User',
  verified: 'Verified',
  notVerified: 'Not verified',
  edit: 'Edit profile',
  dialog: 'Update Profile',
  name: 'Your Name',
  photo: 'Your PhotoURL',
  save: 'Save',
  saved: 'Profile updated successfully',
  failed: 'Failed to update profile',
} as const;

export const languageSetting = {
  intro: 'Choosing a language for the pages sets it for your mail too.',
  pages: 'Pages in this browser',
  mail: 'Your mail and calendar feeds',
  failed: 'The language of your mail could not be loaded.',
  notSaved: 'The language was not saved',
} as const;
