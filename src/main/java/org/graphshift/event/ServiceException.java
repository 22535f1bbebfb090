package org.graphshift.event;

/** A failure of the surroundings, such as an unreachable broker or a taken port. The message is one line for users. */
public final class ServiceException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public ServiceException(String message) {
        super(message);
    }

    public ServiceException(String message, Throwable cause) {
        super(message, cause);
    }
}
