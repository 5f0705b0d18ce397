export const auth = {
  email: 'Email',
  password: 'Password',
  or: 'or',
  accessDenied: 'Access Denied. Please sign in.',
  leadsBack: 'Then we take you straight back.',

  signIn: {
    page: 'Sign In',
    pageWhenSignedIn: 'Signed In',
    intro: 'Your groups and bookings are waiting.',
    submit: 'Sign In',
    google: 'Sign In with Google',
    forgot: 'Forgot password',
    noAccount: 'New here?',
    signUp: 'Sign Up now',
    done: 'Login Successful',
    failed: 'Login Failed',
  },

  link: {
    ask: 'E-mail me a link',
    sent: 'Look in your mail',
    sentTo:
      'A link is on its way to {email}. It signs you in on any device, and lasts an hour. If you have stopped these mails, use Forgot password instead.',
    again: 'Send again',
    sentAgain: 'Sent again',
    correct: 'Correct the address',
    failed: 'The link could not be sent',
  },

  signUp: {
    page: 'Sign Up',
    intro: 'One account lets you book a place or start a group of your own.',
    name: 'Name',
    nameHint: 'Your first and last name.',
    nameTooShort:
      '{least, plural, =5 {Name should be more than 5 characters} one {Name is required.} other {Name should have at least # characters}}',
    photo: 'Photo URL',
    submit: 'Sign Up',
    google: 'Sign Up with Google',
    haveAccount: 'Already have an account?',
    signIn: 'Sign In',
    done: 'Successfully Created Account!',
    failed: 'Failed to Created Account!',
  },

  newPassword: {
    confirm: 'Confirm Password',
    confirmMissing: 'Confirm Password is required.',
    mismatch: 'Passwords do not match!',
    tooWeak: 'Password must fulfill all requirements.',
    checklist: 'Password requirements',
    met: 'Met',
    unmet: 'Not met',
    rules: {
      length: '{least, number} to {most, number} characters',
      lower: 'A lower-case letter',
      upper: 'An upper-case letter',
      digit: 'A digit',
      special: 'A special character',
    },
  },

  popupBlocked: {
    text: 'Your browser blocked the Google window. Press the button again: a second try often works. An e-mail address works everywhere.',
    link: 'Sign up with e-mail',
    onSignUp:
      'Your browser blocked the Google window. Press the button again, or sign up with the form above.',
  },

  welcomeBack: {
    title: 'Welcome Back',
    text: 'You are signed in as {who}. To switch accounts, please log out first.',
    dashboard: 'Go to Dashboard',
    signOut: 'Sign Out',
  },

  forgotPassword: {
    page: 'Forgot Password',
    intro: 'Give your e-mail address and we will send you a link to choose a new password.',
    submit: 'Send Reset Link',
    sent: 'If {email} has an account, a link to reset its password is on its way.',
    back: 'Back to Sign In',
  },

  resetPassword: {
    page: 'Choose a New Password',
    intro: 'For {email}.',
    password: 'New Password',
    submit: 'Save Password',
    done: 'Password changed. Sign in with the new one.',
    askAgain: 'Ask for a new link',
  },

  verification: {
    needed: 'Your e-mail address is not verified yet. Open the link in the mail we sent you.',
    resend: 'Resend verification mail',
    sent: 'Verification mail sent',
    failed: 'Failed to send the verification mail',
    page: 'Verify Your E-mail Address',
    done: 'Your e-mail address is verified',
    profile: 'Go to your profile',
  },

  signInDetails: 'Signing in',

  changeEmail: {
    title: 'Change e-mail address',
    text: 'We send a link to the new address. Your present one stays until you open that link.',
    email: 'New e-mail address',
    same: 'That is your address already.',
    taken: 'Another account has this address.',
    submit: 'Send link',
    sent: 'Open the link that we sent to {email}, and it becomes your address. No link comes if another account has it.',
  },

  changePassword: {
    intro: 'Your e-mail address and password get you in. Our mail goes to that address too.',
    title: 'Change password',
    text: 'You will be signed out on your other devices.',
    done: 'Password changed',
  },

  // For an account that may have been made by a link, and so may have no password.
  setPassword: {
    intro: 'You sign in with your e-mail address. Our mail goes to that address too.',
    title: 'Add or change password',
    text: 'You will be signed out on your other devices.',
    done: 'Password saved',
  },

  addPassword: {
    intro: 'You sign in with Google. With a password, your e-mail address gets you in too.',
    title: 'Add a password',
    text: 'Signing in with Google will still work.',
    done: 'Password added',
  },

  newEmail: {
    page: 'Your New E-mail Address',
    done: 'Your e-mail address is changed',
    next: 'The new address is verified. You have been signed out everywhere, so sign in once more.',
    action: 'Sign in again',
  },

  recoverEmail: {
    page: 'Restore Your E-mail Address',
    question: 'Go back to your former address?',
    text: 'The e-mail address of your account was changed. If that was you, there is nothing to do.',
    confirm: 'Restore my address',
    done: 'Your former address is back',
    next: 'If someone else changed it, they may know your password. Choose a new one now.',
    action: 'Choose a new password',
  },

  localLink: {
    text: 'This local run sends no account mail.',
    PASSWORD_RESET: 'Open the reset link',
    VERIFY_EMAIL: 'Open the verification link',
    VERIFY_AND_CHANGE_EMAIL: 'Open the link for the new address',
  },
} as const;
