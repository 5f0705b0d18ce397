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
