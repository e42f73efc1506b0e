//! The Finder names a double-clicked file in an Apple event, and not on the command line. The windowing library
//! does not pass that on.

#![expect(unsafe_code, reason = "Apple events are reached only through Objective-C")]

use std::path::PathBuf;

use objc2::rc::Retained;
use objc2::runtime::NSObject;
use objc2::{AnyThread, DefinedClass, define_class, msg_send, sel};
use objc2_foundation::{NSAppleEventDescriptor, NSAppleEventManager, NSNotification, NSNotificationCenter, ns_string};

const CORE_EVENTS: u32 = u32::from_be_bytes(*b"aevt");
const OPEN_DOCUMENTS: u32 = u32::from_be_bytes(*b"odoc");
const DIRECT_OBJECT: u32 = u32::from_be_bytes(*b"----");

define_class!(
    // SAFETY: `NSObject` asks nothing of a subclass, and each method has the signature that its caller expects.
    #[unsafe(super(NSObject))]
    #[ivars = Box<dyn Fn(PathBuf) + Send + Sync>]
    pub struct Listener;

    impl Listener {
        /// Any earlier, AppKit would replace our handler with its own. Any later, the first file would be missed.
        #[unsafe(method(willFinishLaunching:))]
        fn will_finish_launching(&self, _: &NSNotification) {
            let manager = NSAppleEventManager::sharedAppleEventManager();
            // SAFETY: the selector is that of the method below, and both codes are 32 bits wide.
            unsafe {
                msg_send![
                    &manager,
                    setEventHandler: self,
                    andSelector: sel!(openDocuments:withReplyEvent:),
                    forEventClass: CORE_EVENTS,
                    andEventID: OPEN_DOCUMENTS
                ]
            }
        }

        #[unsafe(method(openDocuments:withReplyEvent:))]
        fn open_documents(&self, event: &NSAppleEventDescriptor, _: Option<&NSAppleEventDescriptor>) {
            // SAFETY: the method takes a 32-bit code, and returns a descriptor or nil.
            let files: Option<Retained<NSAppleEventDescriptor>> =
                unsafe { msg_send![event, paramDescriptorForKeyword: DIRECT_OBJECT] };
            let first = files.map(|files| files.descriptorAtIndex(1).unwrap_or(files));
            if let Some(file) = first.and_then(|file| file.fileURLValue()?.to_file_path()) {
                self.ivars()(file);
            }
        }
    }
);

impl Listener {
    /// Calls `open` with each file that the Finder opens. It must be held for as long as the window lives.
    pub fn start(open: impl Fn(PathBuf) + Send + Sync + 'static) -> Retained<Self> {
        let allocated = Self::alloc().set_ivars(Box::new(open));
        let center = NSNotificationCenter::defaultCenter();
        let moment = ns_string!("NSApplicationWillFinishLaunchingNotification");
        // SAFETY: `init` is that of `NSObject`, and the selector is that of a method which takes a notification.
        unsafe {
            let listener: Retained<Self> = msg_send![super(allocated), init];
            center.addObserver_selector_name_object(&listener, sel!(willFinishLaunching:), Some(moment), None);
            listener
        }
    }
}
