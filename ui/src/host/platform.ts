/** The host names the system on a phone or a tablet, before the page loads. A desktop with a touch screen is neither. */
export const phone = (window as { __NINEFOLD_PHONE__?: 'android' | 'ios' }).__NINEFOLD_PHONE__ ?? null;
