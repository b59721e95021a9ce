// What formc uses of macOS's C library, with the types of its manual pages. All of it is older than
// macOS 12. A constant is declared as Swift sees it, and without a value, since nothing is run.

typedef int dev_t, pid_t, sig_atomic_t;
typedef unsigned short mode_t, nlink_t;
typedef unsigned int uid_t, gid_t, useconds_t, nfds_t;
typedef unsigned long long ino_t;
typedef long long off_t;
typedef __SIZE_TYPE__ size_t;
typedef long ssize_t;

// errno.h, string.h, stdlib.h, stdio.h
extern const int EACCES, EAGAIN, EDQUOT, EEXIST, EFBIG, EINTR, ENOENT, ENOSPC, ENOTDIR, ENOTSUP;
extern const int EPIPE, ESRCH, EWOULDBLOCK;
char *strerror(int code);
void *memchr(const void *bytes, int byte, size_t count);
char *realpath(const char *path, char *resolved);
void free(void *pointer);
int rename(const char *old, const char *new);

// fcntl.h and sys/file.h. Swift's overlay has `open` with a fixed number of arguments.
extern const int O_CREAT, O_DIRECTORY, O_EXCL, O_NONBLOCK, O_RDONLY, O_RDWR, O_WRONLY;
extern const int LOCK_EX, LOCK_NB, LOCK_SH;
int open(const char *path, int flags, mode_t mode);
int flock(int file, int operation);

// unistd.h
extern const int F_OK, W_OK, SEEK_SET;
int access(const char *path, int mode);
int close(int file);
int fchown(int file, uid_t owner, gid_t group);
int ftruncate(int file, off_t length);
int isatty(int file);
off_t lseek(int file, off_t offset, int whence);
ssize_t read(int file, void *buffer, size_t count);
ssize_t write(int file, const void *buffer, size_t count);
int unlink(const char *path);
int usleep(useconds_t microseconds);
void _exit(int status) __attribute__((noreturn));

// sys/stat.h
extern const mode_t S_IFDIR, S_IFMT, S_IFREG;
struct stat {
  dev_t st_dev;
  mode_t st_mode;
  nlink_t st_nlink;
  ino_t st_ino;
  uid_t st_uid;
  gid_t st_gid;
};
int stat(const char *path, struct stat *record);
int fstat(int file, struct stat *record);
int fchmod(int file, mode_t mode);

// fnmatch.h
int fnmatch(const char *pattern, const char *name, int flags);

// poll.h
extern const int POLLIN, POLLOUT;
struct pollfd {
  int fd;
  short events, revents;
};
int poll(struct pollfd *requests, nfds_t count, int timeout);

// signal.h
typedef void (*sig_t)(int);
extern const int SIGHUP, SIGINT, SIGPIPE, SIGTERM, SIGXFSZ;
extern const _Nullable sig_t SIG_DFL;
extern const _Nonnull sig_t SIG_IGN;
sig_t signal(int number, sig_t handler);
int kill(pid_t process, int number);
int raise(int number);

// sys/xattr.h and sys/acl.h
ssize_t listxattr(const char *path, char *names, size_t size, int options);
ssize_t getxattr(
    const char *path, const char *name, void *value, size_t size, unsigned position, int options);
typedef struct _acl *acl_t;
typedef enum { ACL_TYPE_EXTENDED } acl_type_t;
acl_t acl_get_file(const char *path, acl_type_t type);
int acl_free(void *object);
